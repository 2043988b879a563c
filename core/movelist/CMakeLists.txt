# The move-list reader is part of hanoi_core.
