package endgame

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"io"
	"io/fs"
	"strings"
	"sync"
)

//go:generate go run chuhe/tools/endgames -o tables R-AABB N-AABB C-AABB P-AABB CA-AA R-N R-C PP-AA PP-BB

//go:embed tables
var embedded embed.FS

// extension has the version of the format, so that a cache from another release is solved afresh.
// A file is the ranks with the attacker to move and then those with the defender, in gzip.
const extension = ".1.gz"

func fileName(m Material) string { return m.String() + extension }

func (t *table) encode(level int) ([]byte, error) {
	var file bytes.Buffer
	w, err := gzip.NewWriterLevel(&file, level)
	if err != nil {
		return nil, err
	}
	_, first := w.Write(t.ranks[attacker])
	_, second := w.Write(t.ranks[defender])
	err = errors.Join(first, second, w.Close())
	return file.Bytes(), err
}

func decode(m Material, file []byte) (*table, error) {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	l := newLayout(m)
	ranks := make([]rank, 2*l.size)
	if _, err := io.ReadFull(r, ranks); err != nil {
		return nil, err
	}
	// Reading on to the end checks the sum.
	if n, err := r.Read(make([]byte, 1)); n > 0 || !errors.Is(err, io.EOF) {
		return nil, errors.New("the table is damaged")
	}
	return &table{l, [2][]rank{ranks[:l.size], ranks[l.size:]}}, nil
}

// builtIn holds the tables that come with the program. Each is unpacked when it is first needed.
var builtIn = sync.OnceValue(func() map[Material]func() *table {
	tables := map[Material]func() *table{}
	for _, entry := range must(embedded.ReadDir("tables")) {
		m := must(ParseMaterial(strings.TrimSuffix(entry.Name(), extension)))
		tables[m] = sync.OnceValue(func() *table { return must(decode(m, must(fs.ReadFile(embedded, "tables/"+entry.Name())))) })
	}
	return tables
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
