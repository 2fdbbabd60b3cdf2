"""How Chromium is started, for benchmarks and tests alike."""

NAMES = ("chromium", "chromium-browser", "google-chrome")

_FEATURES_OFF = (
    # Pages of the browser's own, which cost most of a second in each new window, seen or not.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "LensOverlay"),
    # This list replaces Playwright's, so it repeats those that keep off the network...
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    # ...and those that driving a page relies on.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "SuppressFullscreenFromUnfocusedView"),
    "ThirdPartyStoragePartitioning",
)

FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    f"--disable-features={','.join(_FEATURES_OFF)}",
)
