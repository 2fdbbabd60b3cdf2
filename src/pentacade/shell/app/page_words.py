"""What the web page says by itself, before the app runs. The site's builder translates them."""

from pentacade.shell.texts import N_

PAGE_WORDS = (
    N_("Loading"),
    N_("Your text"),
    N_("Try again"),
    N_("Details"),
    N_("Open the game"),
    N_("Open the launcher"),
    N_("This browser cannot run the games; update it, or try another one."),
    N_("Browsers do not run this page from a folder; publish it, or run: pentacade web serve"),
    N_("The game stopped on an error of its own; your saved progress is safe, so try again."),
    N_("Loading stopped because {cause}; check your connection and try again."),
    # Translators: this and the next four are the {cause} of the sentence above.
    N_("a script is missing"),
    N_("{file} could not be loaded"),
    N_("{file} could not be downloaded"),
    N_("{file} did not arrive whole"),
    N_("the server answered {status} for {file}"),
    # Translators: this and the next two stand in brackets after "Could not save".
    N_("the browser's storage is full"),
    N_("the browser's storage does not answer"),
    N_("the browser blocks storage for this page"),
)
