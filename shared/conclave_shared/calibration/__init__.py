"""What the gateway and the roles service both know of the calibration bench."""
