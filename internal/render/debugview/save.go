package debugview

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/store"
)

// SaveStages writes a numbered picture of each stage of the search into a
// folder, and last the report's plot.
func (r Report) SaveStages(dir string, picture *raster.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	for i, stage := range append(Stages(picture), Stage{Name: "clusters", Picture: r.Plot()}) {
		var data bytes.Buffer
		if err := encoder.Encode(&data, stage.Picture); err != nil {
			return err
		}
		if err := store.Write(filepath.Join(dir, fmt.Sprintf("%d-%s.png", i+1, stage.Name)), data.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
