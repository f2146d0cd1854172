#include "text.h"

#define GREATEST_PLAIN 1e15 /* past this, a number is written with an exponent */

INTERNAL writer writer_on(char *start, size_t size) {
    if (size) *start = 0;
    return (writer){start, size, 0};
}

INTERNAL void put_char(writer *out, char next) {
    if (++out->length < out->size) {
        out->start[out->length - 1] = next;
        out->start[out->length] = 0;
    }
}

INTERNAL COLD void put_text(writer *out, const char *text) {
    while (*text) put_char(out, *text++);
}

INTERNAL void put_whole(writer *out, int64_t value) {
    if (value < 0) {
        put_char(out, '-');
        value = -value;
    }
    if (value >= 10) put_whole(out, value / 10);
    put_char(out, (char)('0' + value % 10));
}

static int32_t power_of_ten(int exponent) { return exponent ? 10 * power_of_ten(exponent - 1) : 1; }

INTERNAL void put_real(writer *out, double value, int decimals) {
    int exponent = 0;
    int32_t unit = power_of_ten(decimals);
    if (value < 0) {
        put_char(out, '-');
        value = -value;
    }
    while (value >= GREATEST_PLAIN) {
        value /= 10;
        exponent++;
    }
    int32_t fraction = (int32_t)rint((value - floor(value)) * unit);
    put_whole(out, (int64_t)value + fraction / unit);
    put_char(out, '.');
    do {
        fraction %= unit;
        unit /= 10;
        put_char(out, (char)('0' + fraction / unit));
    } while (fraction % unit);
    if (exponent) {
        put_char(out, 'e');
        put_whole(out, exponent);
    }
}

INTERNAL double rounded(double value, int decimals) {
    double unit = power_of_ten(decimals), scaled = value * unit;
    if (scaled - floor(scaled) != 0.5) return rint(scaled) / unit;
    /* The product may have been rounded onto the half. Dekker's split gives what it lost. */
    double spread = value * 134217729.0, high = spread - (spread - value);
    double lost = (high * unit - scaled) + (value - high) * unit;
    return (lost > 0 ? ceil(scaled) : lost < 0 ? floor(scaled) : rint(scaled)) / unit;
}
