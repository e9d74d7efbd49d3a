#!/bin/sh
# Makes docs/images/atoms.gif again. Run it from the repository's root. It needs ImageMagick.
set -eu
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT
./dev build atoms-film
build/release/bin/atoms-film "$frames"
# The frames have two pixels to a cell. One shared palette keeps what stands still out of the file.
convert "$frames"/*.png -crop 640x360+0+0 +repage "$frames/cut.miff"
convert "$frames/cut.miff" -sample 25% -append +dither -colors 128 -unique-colors "$frames/palette.miff"
convert -delay 7 "$frames/cut.miff" +dither -remap "$frames/palette.miff" -fuzz 1.5% -layers optimize \
  docs/images/atoms.gif
