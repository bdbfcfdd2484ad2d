// Package arrange finds the cubes that best explain the colour costs of some
// observations. [Arrange] works out in which grip each was made, and [Cubes]
// then fills the slots with real pieces.
//
// Every cost is a negative log-likelihood in nats.
package arrange
