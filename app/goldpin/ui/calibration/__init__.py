"""The Calibration page of the Judge screen."""
