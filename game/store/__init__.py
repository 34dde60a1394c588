"""What is kept between visits: games, history and settings."""
