//! The wording of homework sets, class lists and hand-ins.
