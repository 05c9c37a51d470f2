package mate

import (
	"slices"

	"chuhe/rules"
)

// Pattern is a well-known mate. Its value is stored, and is a translation key.
type Pattern string

// The patterns. A mate that fits several is given the first.
const (
	NoPattern      Pattern = ""
	HeartCut       Pattern = "heart_cut"        // 大刀剜心
	SpringHorse    Pattern = "spring_horse"     // 拔簧马
	Sandwich       Pattern = "sandwich"         // 夹车炮
	HorseCannon    Pattern = "horse_cannon"     // 马后炮
	DoubleCannons  Pattern = "double_cannons"   // 重炮
	Smothered      Pattern = "smothered"        // 闷宫
	HeavenAndEarth Pattern = "heaven_and_earth" // 天地炮
	IronBolt       Pattern = "iron_bolt"        // 铁门栓
	TroughHorse    Pattern = "trough_horse"     // 卧槽马
	CornerHorse    Pattern = "corner_horse"     // 挂角马
	OctagonHorse   Pattern = "octagon_horse"    // 八角马
	AnglerHorse    Pattern = "angler_horse"     // 钓鱼马
	FlankingTiger  Pattern = "flanking_tiger"   // 侧面虎
	TwoGhosts      Pattern = "two_ghosts"       // 二鬼拍门
	ThreeOnAFlank  Pattern = "three_on_a_flank" // 三子归边
	TwoChariots    Pattern = "two_chariots"     // 双车错
	Stifled        Pattern = "stifled"          // 闷杀
	WhiteFace      Pattern = "white_face"       // 白脸将
)

var definitions = []struct {
	pattern Pattern
	fits    func(net) bool
}{
	{HeartCut, net.heartCut},
	{SpringHorse, net.springHorse},
	{Sandwich, net.sandwich},
	{HorseCannon, net.horseCannon},
	{DoubleCannons, net.doubleCannons},
	{Smothered, net.smothered},
	{HeavenAndEarth, net.heavenAndEarth},
	{IronBolt, net.ironBolt},
	{TroughHorse, func(n net) bool { return n.horseAt(n.checkers, 2, 1) || n.horseAt(n.guards, 2, 1) }},
	{CornerHorse, func(n net) bool { return n.horseAt(n.checkers, 1, 2) }},
	{OctagonHorse, net.octagonHorse},
	{AnglerHorse, func(n net) bool { return n.horseAt(n.guards, 2, 2) }},
	{FlankingTiger, func(n net) bool { return n.horseAt(n.guards, 2, 3) && n.checkedBy(rules.Chariot) }},
	{TwoGhosts, net.twoGhosts},
	{ThreeOnAFlank, net.threeOnAFlank},
	{TwoChariots, net.twoChariots},
	{Stifled, net.stifled},
	{WhiteFace, func(n net) bool { return slices.Contains(n.guards, n.pos.General(n.winner)) }},
}

// Patterns returns every pattern that Name knows.
func Patterns() []Pattern {
	patterns := make([]Pattern, len(definitions))
	for i, d := range definitions {
		patterns[i] = d.pattern
	}
	return patterns
}

// Name returns the pattern of the checkmate in which some legal moves end. Any other end has NoPattern.
// Only the last three moves count.
func Name(start rules.Position, moves []rules.Move) Pattern {
	if len(moves) == 0 {
		return NoPattern
	}
	line := rules.NewLine(start)
	var blows []blow
	for i, m := range moves {
		if left := len(moves) - i; left == 1 || left == 3 {
			blows = append(blows, blow{line.Position(), m})
		}
		line.Push(m)
	}
	if !line.InCheck() || line.CountMoves(1) > 0 {
		return NoPattern
	}
	n := newNet(line.Position())
	n.blows = blows
	for _, d := range definitions {
		if d.fits(n) {
			return d.pattern
		}
	}
	return NoPattern
}
