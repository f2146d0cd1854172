"""The rules for a stethoscope, and for findings that last, such as a wheeze."""
