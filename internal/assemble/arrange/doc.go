// Package arrange finds the cubes that best explain the colour costs of some
// pictures. Arrange works out which side each picture shows and which way up,
// and Layout.Cubes then fills the slots with real pieces.
//
// Every cost is a negative log-likelihood in nats.
package arrange
