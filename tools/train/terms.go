package main

import (
	"fmt"
	"math"
	"os"

	"chuhe/internal/ai/terms"
	"chuhe/rules"
)

type termSample struct {
	terms.Features
	target, fade float64
}

var (
	termSamples []termSample
	termsOut    = os.Getenv("TERMS")
)

func hook(line *rules.Line, target float64) {
	if termsOut != "" {
		s := termSample{target: target, fade: float64(200-line.LimitCount()) / 200}
		s.Find(line)
		termSamples = append(termSamples, s)
	}
}

// tune fits the hand-written terms by gradient descent, and writes them as Go.
func tune() {
	if termsOut == "" {
		return
	}
	var w, mean, power [terms.Count][2]float64
	const parts, steps = 61, 61 * 15
	total := 0.0
	for step := range steps {
		var g [terms.Count][2]float64
		for i := step % parts; i < len(termSamples); i += parts {
			s := &termSamples[i]
			share := [2]float64{float64(s.Phase) / 16, 1 - float64(s.Phase)/16}
			score := float64(s.Score())
			for side, sign := range [2]float64{1, -1} {
				for _, t := range s.Terms[side][:s.N[side]] {
					score += sign * (w[t][0]*share[0] + w[t][1]*share[1])
				}
			}
			p := 1 / (1 + math.Exp(-score*s.fade/220))
			total += (p - s.target) * (p - s.target)
			for side, sign := range [2]float64{1, -1} {
				d := sign * (p - s.target) * p * (1 - p) * s.fade
				for _, t := range s.Terms[side][:s.N[side]] {
					g[t][0] += d * share[0]
					g[t][1] += d * share[1]
				}
			}
		}
		for t := range w {
			for k := range 2 {
				d := g[t][k] + w[t][k]*0.002
				mean[t][k], power[t][k] = 0.9*mean[t][k]+0.1*d, 0.99*power[t][k]+0.01*d*d
				w[t][k] -= 1.5 * (1 - float64(step)/steps) * mean[t][k] / math.Sqrt(power[t][k]+1e-9)
			}
		}
		if step%parts == parts-1 {
			fmt.Printf("%.6f ", total/float64(len(termSamples)))
			total = 0
		}
	}
	text := "package terms\n\n// Weights holds each term's worth in the opening and the ending.\nvar Weights = [Count][2]int{\n"
	for t := range w {
		text += fmt.Sprintf("\t{%d, %d},\n", terms.Weights[t][0]+int(math.Round(w[t][0])), terms.Weights[t][1]+int(math.Round(w[t][1])))
	}
	fmt.Println(os.WriteFile(termsOut, []byte(text+"}\n"), 0o644))
}
