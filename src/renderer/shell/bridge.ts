import type { AppEvent, Bridge, Reply, RequestName, Requests } from '../../shared/ipc';

declare const kaboom: Bridge;

export async function ask<Name extends RequestName>(
  name: Name,
  ...[argument]: Parameters<Requests[Name]>
): Promise<Reply<Name>> {
  const reply = await kaboom.request(name, argument);
  return (reply === undefined ? undefined : JSON.parse(reply)) as Reply<Name>;
}

export function listen(listener: (event: AppEvent) => void): void {
  kaboom.listen(listener);
  void ask('ready');
}
