"""The calibration bench as admins see it: cases, campaigns and each model's record."""
