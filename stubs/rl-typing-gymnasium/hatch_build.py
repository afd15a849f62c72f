"""The stubs import private modules of rl_typing, so they need the release that has their own version."""

from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["dependencies"] = [self.config["library"], f"rl_typing=={metadata['version']}"]
