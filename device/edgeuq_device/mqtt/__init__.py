"""A monitor's lines, to an MQTT broker."""
