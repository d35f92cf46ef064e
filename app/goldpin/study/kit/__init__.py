"""A folder on which any judge can be run again, with what is needed to improve it."""

from goldpin.study.kit.operation import KitReport, gold_schema, write_kit

__all__ = ["KitReport", "gold_schema", "write_kit"]
