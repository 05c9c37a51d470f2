package studypage

import (
	"chuhe/internal/record"
)

type Page = page

func (p *page) Node() *record.Node { return p.node() }

func (p *page) HasLines() bool { return len(p.analysis.lines) > 0 }

func (p *page) Looking() bool { return p.explorer.lookup.Running() || p.explorer.listing.Running() }
