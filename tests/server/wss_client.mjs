// Sends each line of standard input to the WebSocket named, and prints the text that comes back.
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

const socket = new WebSocket(argv[2]);
socket.onopen = () => createInterface(stdin).on("line", (line) => socket.send(JSON.stringify({ line })));
socket.onmessage = ({ data }) => {
  for (const { line = [] } of data.trim().split("\n").map(JSON.parse)) {
    stdout.write(line.map((span) => span.t ?? span).join("") + "\n");
  }
};
