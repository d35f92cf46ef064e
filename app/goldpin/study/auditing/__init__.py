"""The review of a judge's disagreements with people."""

from goldpin.study.auditing.entries import AuditEntry, Fault, Stratum
from goldpin.study.auditing.loading import load_audit

__all__ = ["AuditEntry", "Fault", "Stratum", "load_audit"]
