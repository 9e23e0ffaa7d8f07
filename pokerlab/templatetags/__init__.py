"""Tags and filters for cards and figures. Only templates use them."""
