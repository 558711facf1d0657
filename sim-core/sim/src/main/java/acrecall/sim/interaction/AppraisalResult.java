package acrecall.sim.interaction;

import acrecall.protocol.appraisal.Appraisal;

/** The result of examining an object, as the server sent it. */
public record AppraisalResult(Appraisal appraisal) {}
