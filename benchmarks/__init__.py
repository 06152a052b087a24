"""The measurements behind the benchmark chapter. Run them with `make bench DATA=folder`."""
