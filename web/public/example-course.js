document.getElementById("mail").addEventListener("finished", ({ detail }) => {
  const { submitted, rejected } = detail.report.executors.mail;
  document.getElementById("verdict").textContent =
    rejected === 0
      ? `All ${submitted} mails were sent. Well done!`
      : `The pool rejected ${rejected} of ${submitted} mails. Try another queue.`;
});
