/** Stands in for the session: one item, whose tree is kept in memory. */
class Session {
  view = $state.raw();
  current = $state.raw();
  tree = () => this.current;
  commit = (_, tree) => void (this.current = tree);
}

export const session = new Session();
