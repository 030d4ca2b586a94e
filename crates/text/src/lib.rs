//! Styled text: markup in, wrapped ANSI, plain text or JSON out.
