# Settings for cubecoach. Every value here is the default.
#
# "make run" uses whatever you change here. Everywhere else, cubecoach reads
# your own copy in ~/.config/cubecoach (macOS: ~/Library/Application
# Support/cubecoach; Windows: %AppData%\cubecoach), or the file that --config
# names. An environment variable overrides the file, and a flag overrides both:
# camera_width, CUBECOACH_CAMERA_WIDTH, --camera-width.

# The format of this file.
version: 1

# --- Pictures ---

# auto for the first camera that gives colour pictures, a camera's number, a
# video file, a stream URL, or "-" for JPEG frames on standard input.
source: auto

# Whether the pictures are already mirror images, as from some phone apps and
# virtual cameras: yes, no, or auto to tell from the cube's colour scheme.
mirrored: auto

# Where the camera stands: facing you, as a webcam does, or shared, as a phone on
# a stand or a camera over your shoulder that sees the side that you see.
view: facing

# The picture size to ask the camera for. It picks the nearest that it has.
camera_width: 1280
camera_height: 720

# The name of a palette saved by "cubecoach calibrate". Empty: none is chosen.
palette: ""

# --- Solving ---

# Stickers along an edge: 2, 3 or 4. With auto, pictures tell the size, and
# scrambles are for a 3x3.
size: auto

# two-phase (short, at once), optimal (shortest, slow), beginner (layer by
# layer), cfop (as speedcubers do), blocks (block building) or fmc (a
# fewest-moves write-up).
method: two-phase

# normal, one-hand (stays on R and U) or two-hand (avoids B).
style: normal

# Threads to search with. 0: one for each core.
threads: 0

# Partial solutions that the staged methods keep at each step. More gives
# shorter solutions, more slowly. 0: the method chooses (50, or 2 for cfop).
beam: 0

# The folder for the solver's tables. Empty: ~/.cache/cubecoach
# (macOS: ~/Library/Caches/cubecoach).
cache: ""

# --- The coach ---

# Show the video like a mirror. This changes only what you see.
mirror: true

# Speak each instruction, if a speech program is installed.
voice: true

# Play a sound when a face or a turn is seen.
sounds: true

# The port of the page that "cubecoach serve" opens. 0: any free one.
port: 8420
