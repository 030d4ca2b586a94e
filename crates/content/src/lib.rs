//! YAML files in, diagnostics and an indexed world definition out.
