//! Pages of figures and tables.
