"""The models: one short file each, written as a learner would write it."""
