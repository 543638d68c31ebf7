import { Timer } from './timing';

/** One note, which glides from one pitch to another as it dies away. Times are in seconds, pitches in hertz. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'noise';
  readonly from: number;
  readonly to?: number;
  readonly at?: number;
  readonly lasts: number;
  readonly volume: number;
}

export type Sound = readonly Tone[];

export const WIN_SOUND: Sound = [523, 659, 784, 1047].map((from, index) => ({
  wave: 'triangle',
  from,
  at: index * 0.09,
  lasts: 0.35,
  volume: 0.12,
}));

const SILENT = 0.0001;
const IDLE_MILLISECONDS = 3000;

/** Synthesises sounds. It holds the audio device only while it has something to play. */
export class Speaker {
  #context: AudioContext | undefined;
  readonly #idle = new Timer();

  play(sound: Sound): void {
    const context = (this.#context ??= new AudioContext());
    if (context.state === 'suspended') void context.resume();
    for (const tone of sound) playTone(context, tone);
    this.#idle.start(IDLE_MILLISECONDS, () => void context.suspend());
  }
}

function playTone(context: AudioContext, { wave, from, to = from, at = 0, lasts, volume }: Tone): void {
  const start = context.currentTime + at;
  const end = start + lasts;
  const source = wave === 'noise' ? noise(context, lasts) : new OscillatorNode(context, { type: wave });
  // Noise has no pitch, so there it is a filter that glides.
  const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
  if (voice !== source) source.connect(voice);
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .exponentialRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(SILENT, end);
  voice.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
