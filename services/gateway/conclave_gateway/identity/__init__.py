"""Signing in through Google, Apple or any OpenID Connect provider."""
