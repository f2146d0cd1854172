// What a screener answers. Each answer is the core's JSON, with a property for each key, so one
// that was stored as its `json` can be made again.
package edgeuq

import org.json.JSONArray
import org.json.JSONObject

/** Only RERECORD asks for another take. PARTIAL has no label, and its verdicts say what is known. */
enum class Decision { ACCEPT, RERECORD, REFER, PARTIAL }

enum class Verdict { PRESENT, ABSENT, UNSURE }

/** Its name is not State, which would clash with Compose's. */
enum class MonitorState { LISTENING, CANNOT_TELL, NOT_HEARING }

/** Where a finding was heard, in seconds from the start of the audio. */
data class Event(val startSeconds: Double, val endSeconds: Double, val label: String, val confidence: Double)

/** Unless it is accepted, show only the message and the verdicts. With no sound the numbers are NaN. */
data class Answer(val json: String) {
    private val raw = JSONObject(json)
    val decision: Decision = raw.choice("decision")
    val label = raw.text("label")
    val reason = raw.text("reason")

    /** It is finer than the reason, such as "noise". */
    val cause = raw.text("cause")
    val verdicts = raw.verdicts()

    /** It is null where the model cannot tell. */
    val breathsPerMinute = raw.whole("breaths_per_minute")

    /** By the WHO's limits, so it needs a rate and an age under five. */
    val fastBreathing = raw.flag("fast_breathing")

    /** The labelled recordings that this one sounds like, if any. */
    val source = raw.text("source")

    /** Whether the model is validated for that source. */
    val validated = raw.getJSONObject("model").getBoolean("validated")

    /** Whether coughs are far louder or fainter than in the sound check. */
    val microphoneMoved = raw.flag("microphone_moved")
    val message: String = raw.getString("message")

    /** With the values, all that an app needs to say the message in its own words. */
    val messageId: String = raw.getString("message_id")
    val messageValues: Map<String, String> = raw.named("message_values") { getString(it) }
    val takes = raw.getInt("takes")
    val judgedSeconds = raw.optDouble("judged_s")
    val confidence = raw.optDouble("confidence")
    val aleatoric = raw.optDouble("aleatoric")
    val epistemic = raw.optDouble("epistemic")
    val unfamiliarity = raw.optDouble("unfamiliarity")
    val quality = raw.optDouble("quality")
    val findings = raw.named("findings") { getDouble(it) }
    val probabilities = raw.named("probabilities") { getDouble(it) }
    val events = raw.getJSONArray("events").objects().map(::eventOf)

    /** How often each finding was heard, if the model counts them and the answer is accepted. */
    val counts = raw.named("counts") { getLong(it) }
}

data class Site(
    val decision: Decision,
    val label: String?,
    val reason: String?,
    val verdicts: Map<String, Verdict>,
    val breathsPerMinute: Int?,
)

/** One answer for several sites on one chest. */
data class Examination(val json: String) {
    private val raw = JSONObject(json)
    val decision: Decision = raw.choice("decision")
    val label = raw.text("label")
    val message: String = raw.getString("message")
    val messageId: String = raw.getString("message_id")
    val messageValues: Map<String, String> = raw.named("message_values") { getString(it) }
    val verdicts = raw.verdicts()
    val breathsPerMinute = raw.whole("breaths_per_minute")
    val fastBreathing = raw.flag("fast_breathing")
    val sites = raw.named("sites") { siteOf(getJSONObject(it)) }
}

data class SoundCheck(val json: String) {
    private val raw = JSONObject(json)

    /** How loud the person's coughs are here. It is null if the check failed. */
    val coughDb = raw.real("cough_db")
    val message: String = raw.getString("message")
}

/** One line of a diary. Store its [json] unchanged, and `edgeuq history --import` reads it. */
data class DiaryRecord(val json: String) {
    private val raw = JSONObject(json)

    /** It is "diary", "minute", "bout", "episode" or "status". */
    val type: String = raw.getString("type")

    /** When it began, as ISO 8601 in UTC. */
    val time: String = raw.getString("time")

    /** The finding of an episode or a bout. */
    val label = raw.text("label")

    /** A bout's coughs. */
    val count = raw.whole("count")

    /** A minute has the rest, and elsewhere they are NaN or null. The time listening was judged. */
    val listeningSeconds = raw.optDouble("listening_s")
    val cannotTellSeconds = raw.optDouble("cannot_tell_s")
    val notHearingSeconds = raw.optDouble("not_hearing_s")
    val noisySeconds = raw.optDouble("noisy_s")
    val cause = raw.text("cause")
    val breathsPerMinute = raw.whole("breaths_per_minute")
}

sealed interface Notice {
    val json: String
}

/** One cough, or one stretch of a lasting finding. Each is told once. */
data class Episode(override val json: String) : Notice {
    private val raw = JSONObject(json)
    val id = raw.getLong("id")
    val event = eventOf(raw)
}

/** A monitor starts as LISTENING. In any other state, no episode does not mean no cough. */
data class StateChange(override val json: String) : Notice {
    private val raw = JSONObject(json)
    val state: MonitorState = raw.choice("state")
    val reason = raw.text("reason")
    val message: String = raw.getString("message")
    val startSeconds = raw.getDouble("start_s")
}

/** All that a monitor has heard so far. */
data class Summary(val json: String) {
    private val raw = JSONObject(json)
    val answer = Answer(json)
    val state: MonitorState = raw.choice("state")

    /** The episodes of each finding. */
    val counts = answer.counts

    /** The same, for each hour of listening. They are NaN until there has been some. */
    val perJudgedHour = raw.named("per_judged_hour") { optDouble(it) }
    val judgedShare = raw.getDouble("judged_share")
    val listeningSeconds = raw.getDouble("listening_s")
    val cannotTellSeconds = raw.getDouble("cannot_tell_s")
    val notHearingSeconds = raw.getDouble("not_hearing_s")

    /** The part of [cannotTellSeconds] in which noise would have hidden a cough. */
    val noisySeconds = raw.getDouble("noisy_s")
    val gaps = raw.getLong("gaps")
    val lostSeconds = raw.getDouble("lost_s")
}

private fun siteOf(raw: JSONObject) =
    Site(raw.choice("decision"), raw.text("label"), raw.text("reason"), raw.verdicts(), raw.whole("breaths_per_minute"))

private fun eventOf(raw: JSONObject) =
    Event(raw.getDouble("start_s"), raw.getDouble("end_s"), raw.getString("label"), raw.getDouble("confidence"))

/** getString would turn a null into "null". */
private fun JSONObject.text(key: String): String? = if (isNull(key)) null else getString(key)

private fun JSONObject.whole(key: String): Int? = if (isNull(key)) null else getInt(key)

internal fun JSONObject.real(key: String): Double? = if (isNull(key)) null else getDouble(key)

private fun JSONObject.flag(key: String): Boolean? = if (isNull(key)) null else getBoolean(key)

private fun JSONObject.verdicts(): Map<String, Verdict> = named("verdicts") { choice<Verdict>(it) }

private inline fun <reified T : Enum<T>> JSONObject.choice(key: String) = enumValueOf<T>(getString(key).uppercase())

private fun <T> JSONObject.named(key: String, read: JSONObject.(String) -> T): Map<String, T> =
    optJSONObject(key)?.run { keys().asSequence().associateWith { read(it) } }.orEmpty()

private fun JSONArray.objects() = List(length()) { getJSONObject(it) }
