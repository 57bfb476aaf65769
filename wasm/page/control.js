// The control protocol: commands wait here until the game takes them.

const commands = [];
let commandTaker = null;

function send(line) {
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    commands.push({ line: String(line), answer: (json) => resolve(JSON.parse(json)), reject });
    offerCommand();
  });
}

function nextCommand() {
  return new Promise((resolve) => {
    commandTaker = resolve;
    offerCommand();
  });
}

function offerCommand() {
  if (commandTaker && commands.length > 0) {
    commandTaker(commands.shift());
    commandTaker = null;
  }
}
