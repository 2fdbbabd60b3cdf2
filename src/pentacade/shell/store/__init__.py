"""What is kept between visits: settings, saves and scores."""
