import { KaboomGUI } from './kaboom-gui';

void new KaboomGUI().run();
