import { PlayerData } from '../../../../src/main/storage/player-data';

export const EVERYTHING = { filter: {}, skip: 0, count: 1000 };

/** Runs one launch of the window's storage, from start to a clean quit. */
export async function launch<Result>(folder: string, use: (data: PlayerData, start) => Result) {
  const data = new PlayerData(folder);
  try {
    return await use(data, data.launch());
  } finally {
    await data.close();
  }
}

export async function idsInHistory(data: PlayerData) {
  return (await data.listHistory(EVERYTHING)).rows.map(({ summary }) => summary.id);
}
