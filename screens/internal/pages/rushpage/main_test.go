package rushpage_test

import (
	"testing"

	"chuhe/screens/internal/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }
