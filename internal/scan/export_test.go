package scan

// StartingAt lets the tests list a face from another corner.
var StartingAt = startingAt
