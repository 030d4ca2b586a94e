//! Telnet, TLS, SSH, HTTP and WebSocket, each reduced to the same session events.
