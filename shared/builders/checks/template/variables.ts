/** The variables in scope in one template. Each lasts to the end of the block that declares it. */
export class Variables {
  private readonly names: Set<string>;
  private readonly added: string[] = [];

  constructor(predeclared: string[] = []) {
    this.names = new Set(["$", ...predeclared]);
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  declare(name: string): void {
    if (!this.names.has(name)) this.added.push(name);
    this.names.add(name);
  }

  /** Gives the function that forgets all that is declared from now on. */
  openBlock(): () => void {
    const before = this.added.length;
    return () => {
      for (const name of this.added.splice(before)) this.names.delete(name);
    };
  }
}
