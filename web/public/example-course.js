document.getElementById("mail").addEventListener("finished", ({ detail }) => {
  const { submitted, rejected } = detail.report.executors.mail;
  document.getElementById("verdict").textContent =
    rejected === 0
      ? `All ${submitted} mails were sent. Well done!`
      : `The pool rejected ${rejected} of ${submitted} mails. Try another queue.`;
});

// A plain frame says what height it needs. Canvas obeys this message, and any other page may.
addEventListener("message", ({ source, data }) => {
  const frame = document.querySelector("iframe");
  if (source === frame.contentWindow && data.subject === "lti.frameResize") {
    frame.height = data.height;
  }
});
