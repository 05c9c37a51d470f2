package ai

import (
	"strings"

	"chuhe/rules"
)

// army counts one side's pieces, four bits for each kind. In the general's place are the high soldiers:
// those that have not passed the other side's soldiers' rank.
type army uint32

const (
	armyLetters = "HABNRCP"
	// everyKind has the top bit of each count.
	everyKind army = 0x8888888
)

func unit(kind rules.Kind) army { return 1 << (4 * kind) }

// armyFrom reads the letters of a FEN. H marks one of the soldiers as high.
func armyFrom(letters string) (a army) {
	for _, letter := range letters {
		a += unit(rules.Kind(strings.IndexRune(armyLetters, letter)))
	}
	return a
}

func (a army) covers(b army) bool { return ((a|everyKind)-b)&everyKind == everyKind }

func (a army) attacks() bool { return a >= unit(rules.Horse) }

// matchUp is an attacker's army and a defender's.
type matchUp struct{ us, them army }

func matchUps(text string) (all []matchUp) {
	for pair := range strings.FieldsSeq(strings.ReplaceAll(text, "*", "AABB")) {
		us, them, _ := strings.Cut(pair, "-")
		all = append(all, matchUp{armyFrom(us), armyFrom(them)})
	}
	return all
}

// These are the usual verdicts of the textbooks, and of the solver where it can tell. A star is all four guards.
var (
	// An army wins with at least this, against at most that.
	usualWins = matchUps(`
		P- PP-A PP-B PPH-AA PPH-BB PPHH-C PPPHHH-*
		N-A NP-AA NP-BB NP-AB NPH-ABB NPH-AAB NPPH-* NN-* NN-CBB NC-* NC*-N*
		CA-AA CA-B CP-A CPH-AA CPH-B CPHB-BB CPHABB-* CC-AA CC-B CCA-BB CCB-BB CCBB-*
		R-AAB R-ABB R-NAA R-NAB R-CA R-CB R-PAA R-PP RP-* RPH-N* RN-* RC-* RR-NN* RR-C* RNA-RAA RCA-RBB`)
	// It cannot win with at most this, against at least that, if the defender is well placed.
	usualDraws = matchUps(`
		*- PH*-A PH*-B PH*-P PH*-N PH*-C PPHH*-AB PP*-BB
		N*-B N*-AA N*-P N*-N N*-C NP*-ABB NP*-AAB NPH*-* NPH*-CBB NC*-C*
		CBB- C*-AB C*-BB CP-B CPH-BB CC-BB
		R*-* R*-NBB R*-NAAB R*-CAA R*-CBB R*-NN R*-CC R*-NC R*-R RPH*-C* RN-RAA RR*-R* RR*-NC*`)
)

// usuallyWins takes the defender's soldiers as they come, high or not.
func usuallyWins(us, them army) bool {
	them &^= unit(rules.Advisor) - 1
	for _, usual := range usualWins {
		if usual.them.covers(them) && us.covers(usual.us) {
			return true
		}
	}
	return false
}

func usuallyDraws(us, them army) bool {
	for _, usual := range usualDraws {
		if usual.us.covers(us) && them.covers(usual.them) {
			return true
		}
	}
	return false
}
