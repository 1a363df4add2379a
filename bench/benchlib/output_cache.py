"""Keeps the outputs of slow commands under a hash of all that decides them."""

import hashlib
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path


class OutputCache:
    def __init__(self, folder: Path, toolchain_version: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder.resolve()
        self.toolchain_version = toolchain_version

    def get(
        self, inputs: Sequence[str | Path], suffix: str, produce: Callable[[Path], object]
    ) -> Path:
        """The file that `produce` writes. A path among `inputs` counts by its content."""
        key = hashlib.sha256(self.toolchain_version.encode())
        for item in inputs:
            content = item.read_bytes() if isinstance(item, Path) else item.encode()
            key.update(hashlib.sha256(content).digest())
        output = self.folder / (key.hexdigest()[:32] + suffix)
        if not output.exists():
            # An interrupted or concurrent run must never see half a file.
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                partial = Path(scratch, output.name)
                produce(partial)
                partial.replace(output)
        return output
