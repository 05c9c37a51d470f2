// Package gomoku is five in a row under the freestyle, standard and renju
// rules, on boards from 9×9 to 20×20.
//
// A [Position] is any arrangement of stones, and can be changed freely. A
// [Game] adds the history, checks every move and says how the game ended.
package gomoku
