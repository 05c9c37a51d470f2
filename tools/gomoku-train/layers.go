package main

import (
	"math"

	"chuhe/internal/ai/gomoku/network"
	"chuhe/rules/gomoku"
)

type units [network.Units]float32

func (u *units) add(v *units, times float32) {
	for i := range u {
		u[i] += times * v[i]
	}
}

func (u *units) dot(v *units) (sum float32) {
	for i := range u {
		sum += u[i] * v[i]
	}
	return sum
}

// layers is the network in floating point, or a gradient of the same shape.
type layers struct {
	rows         [network.Taken]units
	hidden       [network.Hidden]units
	policy       units
	bias, output [network.Hidden]float32
}

// policyShare is how much a move's loss counts beside the evaluation's.
const policyShare = 0.1

// pass is one lesson on its way through the layers.
type pass struct {
	*layers
	gradient *layers
	points   [gomoku.DefaultSize * gomoku.DefaultSize]units
	odds     [gomoku.DefaultSize * gomoku.DefaultSize]float32
}

// learn adds a lesson's gradient, and returns the evaluation's squared error and the policy's loss.
func (p *pass) learn(l *lesson) (squaredError, policyLoss float64) {
	total := p.hear(l)
	var totalSlope units
	if l.chance >= 0 {
		squaredError = p.learnValue(l, &total, &totalSlope)
	}
	policyLoss = p.learnPolicy(l)
	rows := l.rows
	for i, count := range l.counts {
		slope := totalSlope
		if i < len(l.ratings) {
			slope.add(&p.policy, p.odds[i])
		}
		for u, unit := range &p.points[i] {
			// This is 1 between the limits and 0 at them, without a branch that could not be predicted.
			slope[u] *= float32((int32(math.Float32bits(unit*(1-unit))) + math.MaxInt32) >> 31 & 1)
		}
		for _, row := range rows[:count] {
			p.gradient.rows[row].add(&slope, 1)
		}
		rows = rows[count:]
	}
	return squaredError, policyLoss
}

// hear sets each point's units, and returns their total.
func (p *pass) hear(l *lesson) (total units) {
	rows := l.rows
	for i, count := range l.counts {
		var sum units
		for _, row := range rows[:count] {
			sum.add(&p.rows[row], 1)
		}
		for u, value := range &sum {
			sum[u] = math.Float32frombits(uint32(min(max(int32(math.Float32bits(value)), 0), int32(math.Float32bits(1)))))
		}
		total.add(&sum, 1)
		p.points[i], rows = sum, rows[count:]
	}
	return total
}

func (p *pass) value(total *units) (sum float32, hidden [network.Hidden]float32) {
	for h := range hidden {
		hidden[h] = max(p.hidden[h].dot(total)+p.bias[h], 0)
		sum += hidden[h] * p.output[h]
	}
	return sum, hidden
}

func (p *pass) learnValue(l *lesson, total, totalSlope *units) float64 {
	correction, hidden := p.value(total)
	miss := float32(logistic(float64(l.value+correction))) - l.chance
	for h, unit := range hidden {
		if unit > 0 {
			slope := miss * p.output[h]
			p.gradient.output[h] += miss * unit
			p.gradient.bias[h] += slope
			p.gradient.hidden[h].add(total, slope)
			totalSlope.add(&p.hidden[h], slope)
		}
	}
	return float64(miss * miss)
}

// learnPolicy leaves the slope of each move's rating in odds.
func (p *pass) learnPolicy(l *lesson) float64 {
	if len(l.ratings) == 0 {
		return 0
	}
	odds, total := p.odds[:len(l.ratings)], float32(0)
	for i, rating := range l.ratings {
		odds[i] = float32(math.Exp(float64(rating + p.policy.dot(&p.points[i]))))
		total += odds[i]
	}
	loss := -math.Log(float64(odds[0] / total))
	odds[0] -= total
	for i := range odds {
		odds[i] *= policyShare / total
		p.gradient.policy.add(&p.points[i], odds[i])
	}
	return loss
}
