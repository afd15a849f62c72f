"""The trackers, which work out what follows from the calls that the watchers see. They judge nothing."""
