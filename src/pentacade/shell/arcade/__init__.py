"""What games of luck and top tens share: results, names, the daily, friends' replays."""
