package score

import "sync"

// Both tunes centre on D, as do the pitched effects, so that any two sound well together.
const (
	d4 = 293.66
	f3 = 174.61
)

// Menu is a song for guzheng in the gong mode: a question and its answer, a higher
// middle section, the question again in harmonics, and the answer to close.
var Menu = sync.OnceValue(piece{
	instrument: zheng, tonic: d4, tempo: 68, room: 0.55,
	parts: []part{
		{level: 0.105, pan: 0.05, bars: `
			3*:1.5 5:.5 6^ 1':.5 6:.5 | 5~:3 3:.5 5:.5             | 6 5:.5 3:.5 2 3:.5 5:.5     | 2~:4  |
			3:1.5 5:.5 6^ 1':.5 2':.5 | 6~:2 5 3                   | 2 3:.5 >2:.5 6, 2:.5 3:.5   | 1+:4  |
			1'*:1.5 2':.5 3'^~:2      | 2':.5 3':.5 2':.5 1':.5 6~:2 | 5 6:.5 1':.5 2' 1':.5 6:.5 | 5+~:4 |
			6:1.5 1':.5 6:.5 >5:.5 3  | 5:.5 6:.5 5:.5 3:.5 2~:2   | 1 2:.5 3:.5 5^ 6:.5 3:.5    | 2~:4  |
			3'o:1.5 5'o:.5 6'o:2      | 5'o:3 3'o:.5 5'o:.5        | 6'o 5'o:.5 3'o:.5 2'o 3'o   | 2'o:4 |
			3*:1.5 5:.5 6^ 1':.5 2':.5 | 6~:2 5 3                  | 2 3:.5 >2:.5 6, 2:.5 3:.5   | 1+:4  |`},
		{level: 0.058, pan: -0.2, bars: `
			1, 5, 1:2     | 1,:.5 5,:.5 1:.5 2:.5 3:2  | 6,, 3, 6,:2    | 5,, 2,:.5 5,:.5 6,:.5 1:.5 5, |
			1, 5, 1:2     | 6,,:.5 3,:.5 6,:.5 1:2.5   | 2,:2 5,,:2     | 0 5,:.5 1:.5 2:.5 3:.5 5      |
			6,, 3, 6, 3   | 2, 6, 2:.5 3:.5 6,         | 1, 5, 2, 6,    | 5,, 2,:.5 5,:.5 2:.5 3:.5 2   |
			6,, 3, 6,:2   | 1, 5, 2,:.5 6,:.5 1        | 6,, 3, 1, 5,   | 5,, 2,:.5 5,:.5 6,:2          |
			1,:2 1o:2     | 0 5o 1'o:2                 | 6,,:2 6o:2     | 5,, 5o 2o:2                   |
			1, 5, 1:2     | 6,,:.5 3,:.5 6,:.5 1:2.5   | 2,:2 5,,:2     | 0 5o 1'o:2                    |`},
	},
}.loop)

// Game is a meditation for guqin in the yu mode, with room to think between its phrases.
// Like the old pieces it opens and closes in harmonics, and slides between stopped notes.
var Game = sync.OnceValue(piece{
	instrument: qin, tonic: f3, tempo: 54, room: 0.7,
	parts: []part{
		{level: 0.072, pan: -0.1, bars: `
			6'o 3'o 5'o 6'o          | 1''o:1.5 6'o:.5 5'o:2      | 3'o 5'o:.5 3'o:.5 2'o 1'o | 6o:4   |
			6:1.5 >1':.5 2' >3'      | 3'~:3 2':.5 >1':.5         | 2'^:1.5 1':.5 6 >5        | 3~:4   |
			5:1.5 >6:.5 1' >2'       | 2'~:2 3':.5 >2':.5 1'      | 6^ 5:.5 >3:.5 5 >6        | 6+~:4  |
			3'^:1.5 5':.5 6'~:2      | 5' >6':.5 >5':.5 3'~:2     | 2' 3':.5 >5':.5 3' 1'     | 2'~:4  |
			3':1.5 >2':.5 1' 6       | 1'^~:2 6:.5 >5:.5 3        | 2 >3 5 1':.5 >6:.5        | 6+~:4  |
			0 3'o 5'o 6'o            | 2''o:1.5 1''o:.5 6'o:2     | 5'o 3'o:.5 2'o:.5 3'o 5'o | 6'o:4  |`},
		{level: 0.04, pan: -0.1, bars: `
			6,:4     | 0:4       | 0:4       | 0 3, 6,:2  |
			6,:4     | 1:2 5:2   | 2:4       | 0 6, 3'o:2 |
			1:4      | 5,:2 2:2  | 3,:4      | 0:2 3'o 6'o |
			6,:2 3:2 | 1:3 5     | 5,:2 1:2  | 0 2 6o 2'o |
			6,:4     | 1:4       | 5,:2 3,:2 | 0:2 3,:2   |
			6,:4     | 2:4       | 1:4       | 0 6o:3     |`},
	},
}.loop)
