export class InputError extends Error {
  name = "InputError";

  constructor(cause, line = null) {
    super(line === null ? cause : `Line ${line}: ${cause}`, { cause });
    this.line = line;
  }
}
