"""An honesty benchmark for web extractors. The public names are listed in `__init__.pyi`."""

import lazy_loader

# Each name is imported on first use, so that `twinbench --help` stays instant.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
